import type { Label } from "../../../kit/label.ts";
import type { ProblemMessages, Sentences, StepSentences } from "../../../kit/sentences.ts";
import type { methods } from "../methods/index.ts";
import type { EulerStep } from "../methods/steps.ts";
import type { EulerErrors, EulerFaults, EulerNotes, Obstacle } from "../types.ts";

export interface EulerMessages extends ProblemMessages {
  limits: Record<"edges" | "unplacedVertices", string>;
  methods: Record<keyof typeof methods, string>;
  errors: Sentences<EulerErrors>;
  notes: Sentences<EulerNotes>;
  faults: Sentences<EulerFaults>;
  steps: StepSentences<EulerStep>;
  obstacles: Record<Obstacle["reason"], (witness: Label[]) => string>;
  presets: Record<"house" | "konigsberg" | "greedy-trap" | "one-way", string>;
  play: {
    invitation: string;
    noEdges: string;
    progress(vertex: Label, left: number): string;
    done(closed: boolean): string;
    stuck(vertex: Label, left: number): string;
    stuckByStart(vertex: Label, start: Label): string;
    stuckEarly(vertex: Label, left: number): string;
    stuckAnyway(vertex: Label): string;
    noFreeEdge(from: Label, to: Label): string;
    mustStartAt(vertex: Label): string;
    hintStart(vertex: Label): string;
    hintNext(vertex: Label): string;
    hintUndo: string;
    vertex(label: Label): string;
    edge(name: string): string;
  };
  watch: Record<"trail" | "detour" | "queue" | "stack", string>;
  edit: Record<"help" | "addVertex" | "loop" | "remove" | "directed" | "clear", string> & {
    vertexChosen(label: Label): string;
    edgeChosen(name: string): string;
  };
}

export function edgeName({ from, to, directed }: { from: Label; to: Label; directed: boolean }): string {
  return `${from}${directed ? "→" : "–"}${to}`;
}
