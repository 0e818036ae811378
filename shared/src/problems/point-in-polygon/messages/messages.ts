import type { ProblemMessages, Sentences, StepSentences } from "../../../kit/sentences.ts";
import type { methods } from "../methods/index.ts";
import type { PolygonStep } from "../methods/steps.ts";
import type { Location, PolygonErrors, PolygonFaults, PolygonNotes, Position } from "../types.ts";

export interface PolygonMessages extends ProblemMessages {
  limits: Record<"vertices" | "points" | "edgeTests", string>;
  methods: Record<keyof typeof methods, string>;
  errors: Sentences<PolygonErrors>;
  notes: Sentences<PolygonNotes>;
  faults: Sentences<PolygonFaults>;
  steps: StepSentences<PolygonStep>;
  locations: Record<Location, string>;
  presets: Record<"bays" | "reserve" | "corner-cases" | "sliver" | "lake" | "pentagram" | "tenths", string>;
  play: {
    decimalMark: string;
    invitation: string;
    noPoints: string;
    /** `crossings` is left out where overlapping polygons make one count misleading. */
    located(point: number, at: Position, location: Location, crossings?: number): string;
    question(point: number, at: Position): string;
    guessed(isRight: boolean): string;
    hint(crossings: number): string;
    hintBoundary: string;
    hintOverlap: string;
    point(point: number, at: Position): string;
    vertex(vertex: number, at: Position): string;
    claimed(point: number, location: Location): string;
    done: string;
    someWrong: string;
    slabs: string;
  };
  edit: Record<"help" | "addPoint" | "remove" | "tooManyToDrag", string> & { edge(edge: number): string };
}

/** A coordinate in full, with the language's decimal mark. */
export function decimal(value: number, mark: "." | ","): string {
  return String(value).replace(".", mark).replace(/^-/, "−");
}

/** A computed length, without the noise of its rounding. */
export function length(value: number, mark: "." | ","): string {
  return decimal(Number(value.toPrecision(10)), mark);
}
