import styles from "./styles/python.css";

let sheet: CSSStyleSheet | undefined;

/** The styles of the templates, all under classes that begin with `py-`. Colours come from the inherited `--dk-*`. */
export function pythonSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  return sheet;
}

/** A new child of `parent` with a shadow root of its own, which the page's styles can't disturb. */
export function styledRoot(parent: ParentNode): ShadowRoot {
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [pythonSheet()];
  parent.append(host);
  return root;
}
