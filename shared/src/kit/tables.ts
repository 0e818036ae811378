/** Precomputed tables by name. */
export type Tables = Readonly<Record<string, Uint8Array>>;

/** How a host fetches one table. */
export type LoadTable = (name: string) => Promise<Uint8Array>;

/** How each of a problem's tables is computed. Names are unique across problems. */
export type TableBuilders = Readonly<Record<string, () => Uint8Array>>;

export class TableUnavailable extends Error {
  override readonly name = "TableUnavailable";
  readonly table: string;

  constructor(table: string, cause: unknown) {
    super(`The table ${table} failed to load`, { cause });
    this.table = table;
  }
}

export async function loadAll(names: readonly string[], loadTable: LoadTable): Promise<Tables> {
  const load = async (name: string): Promise<[string, Uint8Array]> => {
    try {
      return [name, await loadTable(name)];
    } catch (cause) {
      throw new TableUnavailable(name, cause);
    }
  };
  return Object.fromEntries(await Promise.all(names.map(load)));
}

/** A loader that needs no files: it computes each table on first need, and keeps it. */
export function buildingLoader(builders: TableBuilders): LoadTable {
  const built = new Map<string, Uint8Array>();
  return async (name) => {
    const table = built.get(name) ?? builders[name]();
    built.set(name, table);
    return table;
  };
}
