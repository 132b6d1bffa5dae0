import { Renderer } from "./renderer.js";
import { Site } from "./site.js";

// Streamlit may call again, or make its element anew after a restart. The site and its channel go on.
function pageInStreamlit({ parentElement, data }) {
  window.triolearnSite ??= new Site(data);
  const { root } = window.triolearnSite.page;
  if (root.parentNode !== parentElement) parentElement.append(root);
  parentElement.host.classList.toggle("is-page", !data.isHosted);
}

// A kernel answers in order, with a screen for each message.
function pageInNotebook({ model, el }) {
  const unanswered = new Map();
  const post = (message) =>
    new Promise((resolve) => {
      const id = Math.random().toString(36).slice(2);
      unanswered.set(id, resolve);
      model.send({ ...message, id });
    });
  const page = new Renderer("pg-notebook", { post });
  const show = async () => {
    const screen = model.get("screen");
    await page.show(screen);
    if (!unanswered.has(screen.reply)) return;
    for (const [id, resolve] of unanswered) {
      unanswered.delete(id);
      resolve();
      if (id === screen.reply) break;
    }
  };
  // Jupyter would take any key as a notebook command.
  page.root.dataset.lmSuppressShortcuts = "true";
  page.root.addEventListener("keydown", (event) => event.stopPropagation());
  el.append(page.root);
  model.on("change:screen", show);
  show();
  return () => model.off("change:screen", show);
}

export default function (component) {
  return component?.parentElement ? pageInStreamlit(component) : { render: pageInNotebook };
}
