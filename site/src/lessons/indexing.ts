/** Brings `Indexing.astro` to life. The table is its whole state. */
class Indexing extends HTMLElement {
  readonly #cells = [...this.querySelectorAll("button")];
  readonly #sharing = this.querySelector("input");

  connectedCallback(): void {
    for (const cell of this.#cells) cell.onclick = () => (this.#sharing ? this.#assign(cell) : this.#read(cell));
    if (this.#sharing) {
      this.#sharing.onchange = () => this.#rebuild();
      this.#rebuild();
    } else this.#read(this.#cells[2]);
  }

  #show(code: string, chosen?: HTMLButtonElement): void {
    const rowHeading = chosen?.closest("tr")?.querySelector("th");
    const columnHeading = this.querySelectorAll("thead th")[Number(chosen?.dataset.column)];
    for (const heading of this.querySelectorAll("th")) {
      heading.toggleAttribute("data-chosen", heading === rowHeading || heading === columnHeading);
    }
    for (const cell of this.#cells) cell.ariaCurrent = String(cell === chosen);
    this.querySelector("output")?.replaceChildren(code);
  }

  #write(cell: HTMLButtonElement, mark: string): void {
    cell.textContent = mark;
    cell.ariaLabel = `${cell.dataset.path}: ${mark}`;
  }

  #read(cell: HTMLButtonElement): void {
    const value = /^\d+$/.test(cell.textContent) ? cell.textContent : `"${cell.textContent}"`;
    this.#show(`${cell.dataset.path} == ${value}`, cell);
  }

  #assign(chosen: HTMLButtonElement): void {
    const mark = chosen.textContent === "X" ? "." : "X";
    const isSame = (cell: HTMLButtonElement): boolean =>
      this.#sharing?.checked ? cell.dataset.column === chosen.dataset.column : cell === chosen;
    for (const cell of this.#cells.filter(isSame)) this.#write(cell, mark);
    this.#show(`${chosen.dataset.path} = "${mark}"`, chosen);
  }

  #rebuild(): void {
    const [rows, columns] = ["tbody tr", "thead th"].map((selector) => this.querySelectorAll(selector).length);
    for (const cell of this.#cells) this.#write(cell, ".");
    const row = `["."] * ${columns}`;
    this.#show(this.#sharing?.checked ? `[${row}] * ${rows}` : `[${row} for _ in range(${rows})]`);
  }
}

customElements.define("lesson-indexing", Indexing);
