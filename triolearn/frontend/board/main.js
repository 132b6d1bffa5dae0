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
  // The table is ringed only for somebody who came by a key, and not as a page opens.
  if (isNew && navigator.userActivation?.isActive) table.root.classList.add("tl-keyed");
  if (isNew && !document.activeElement?.matches("input")) table.root.focus({ preventScroll: true });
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
    table.link.stop();
  };
}

export default function (component) {
  return component?.parentElement ? inStreamlit(component) : { render: inNotebook };
}
