import { canonicalLabel } from "../../kit/label.ts";
import { splitCells } from "../../kit/text/cells.ts";
import type { Row } from "../../kit/text/sheet.ts";
import type { Edge } from "./types.ts";

export interface WrittenEdge {
  edge: Edge;
  /** What stands between its ends. */
  joint: "nothing" | "dash" | "arrow";
}

export const JOINT = /^(?:-{1,2}>|→|<-{1,2}|←|-{1,2}|[–—])$/;
/** A lone hyphen needs spaces around it, or `Frýdek-Místek` would be an edge. */
const JOINT_IN_TEXT = /\s*(-{1,2}>|→|<-{1,2}|←|--|(?<=\s)[-–—](?=\s))\s*/;
const TIGHT_PAIR = /^(\d+|\p{L})([-–])(\d+|\p{L})$/u;

/** `(1, 2)` and `[1, 2],` are pairs copied from a program, not the labels `(1` and `2)`. */
const BRACKETED = /^[([]+([^()[\]]*)[)\]]+,?$/;

function partsOf({ cells, separator, text, line }: Row): string[] {
  const inside = BRACKETED.exec(text)?.[1];
  if (inside !== undefined) return splitCells(inside.replaceAll("'", '"'), line).cells;
  const isLoose = (separator === " " || cells.length === 1) && !(cells.length > 1 && text.includes('"'));
  if (!isLoose || !/[-–—→←]/.test(text)) return cells;
  const joined = cells.join(" ");
  const parts = TIGHT_PAIR.exec(joined)?.slice(1) ?? joined.split(JOINT_IN_TEXT);
  return parts.length > 1 ? parts : cells;
}

/** The edge that a row spells, if it spells one. */
export function edgeIn(row: Row): WrittenEdge | undefined {
  const parts = partsOf(row);
  const isJoined = parts.length === 3 && JOINT.test(parts[1]);
  if ((parts.length !== 2 && !isJoined) || parts.includes("")) return undefined;
  const [from, to] = [canonicalLabel(parts[0]), canonicalLabel(parts[parts.length - 1])];
  if (!isJoined) {
    const hasDanglingJoint = !row.text.includes('"') && parts.some((part) => JOINT.test(part));
    return hasDanglingJoint ? undefined : { edge: [from, to], joint: "nothing" };
  }
  if (/[<←]/.test(parts[1])) return { edge: [to, from], joint: "arrow" };
  return { edge: [from, to], joint: /[>→]/.test(parts[1]) ? "arrow" : "dash" };
}
