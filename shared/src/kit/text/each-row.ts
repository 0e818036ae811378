import { errorOfFaults, InputError, type InputFault, MAX_FAULTS } from "../errors.ts";
import type { Row } from "./sheet.ts";

/** Reads every row, and reports the unreadable ones together so that one pass can mend them. */
export function readEachRow<Value>(rows: readonly Row[], read: (row: Row) => Value): Value[] {
  const values: Value[] = [];
  const faults: InputFault[] = [];
  for (const row of rows) {
    try {
      values.push(read(row));
    } catch (error) {
      if (!(error instanceof InputError) || error.kind !== "malformed") throw error;
      if (faults.push(...error.faults) >= MAX_FAULTS) break;
    }
  }
  if (faults.length) throw errorOfFaults("malformed", faults);
  return values;
}
