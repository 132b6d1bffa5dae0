import { Table } from "./table.js";

// Streamlit calls again whenever the data changes, so the table is kept on its root node.
function inStreamlit({ parentElement, data, setTriggerValue }) {
  let table = parentElement.querySelector(".tl-root")?.table;
  const isNew = !table;
  if (isNew) {
    table = new Table("tl-page");
    table.root.table = table;
    parentElement.append(table.root);
  }
  table.link.post = (message) => setTriggerValue("message", message);
  table.show(data);
  if (isNew) followNews(table);
  if (isNew && !document.activeElement?.matches("input")) table.root.focus({ preventScroll: true });
}

// At a shared table, the others' moves come through a small component beside this one, which may load first.
function followNews(table) {
  const show = () => {
    const screen = window.triolearnScreen;
    if (!table.root.isConnected) window.removeEventListener("triolearn-screen", show);
    else if (screen && screen.order.id === table.screen.order?.id) table.show(screen);
  };
  window.addEventListener("triolearn-screen", show);
  show();
}

function inNotebook({ model, el }) {
  const table = new Table("tl-notebook");
  const show = () => table.show(model.get("screen"));
  Object.assign(table.link, { post: (message) => model.send(message), mayReturn: true });
  el.append(table.root);
  model.on("change:screen", show);
  show();
  return () => {
    model.off("change:screen", show);
    table.link.close();
  };
}

export default function (component) {
  return component?.parentElement ? inStreamlit(component) : { render: inNotebook };
}
