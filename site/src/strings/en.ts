export const en = {
  languageName: "English",
  topics: {
    graphs: "Graphs",
    games: "Games",
    puzzles: "Puzzles",
    numbers: "Numbers",
    geometry: "Geometry",
    other: "Other",
  },
  home: { begin: "Why it works", all: "All problems", arrange: "Arrange", bySource: "By source", byTopic: "By topic" },
  notFound: { title: "Page not found", text: "No trail leads to this address.", home: "Back to the problems" },
  reference: {
    service: "The service",
    operation: "Operation",
    parameters: "Parameters",
    body: "Body",
    result: "Result",
    send: "Send",
    unreachable: "The server can't be reached.",
  },
  names: {
    options: "Options",
    format: "The format in words",
    kinds: { boolean: "true or false", integer: "an integer", big: "an integer of any size", label: "a label" },
  },
  builder: {
    problem: "Problem",
    language: "Language",
    way: "Embed as",
    help: "Readers get",
    theme: "Colours",
    ways: { element: "Script and element", iframe: "Iframe", picture: "Picture (Markdown)" },
    helps: { all: "Everything", unsolved: "No solution", puzzle: "Only the puzzle" },
    themes: { page: "Default", light: "Light", dark: "Dark", auto: "The system's" },
    input: "Your input, as text or JSON",
    copy: "Copy the code",
    copied: "Copied.",
    copyByHand: "Select the code above and copy it.",
    noPicture: "The picture failed to load. The input may be too long for an address.",
  },
  lessons: "First steps",
  guides: "Using Domeček",
  sources: {
    ksp: {
      name: "The KSP seminar",
      credit:
        "The problem comes from KSP, the Czech correspondence seminar in programming (year 10, series 3). Only its solutions were at hand, so our statement of the problem is a reconstruction. The text, the figures and the code are our own.",
    },
    lecture: {
      name: "A lecture at CTU",
      credit:
        "The problem comes from Jiří Vokřínek's course Základy algoritmizace (lecture 4, FEL ČVUT, 2015). The text, the figures and the code are our own.",
    },
    veriga: {
      name: "A puzzle from FRI",
      credit:
        "The problem comes from “Veriga v igri 15”, a puzzle set to the students of FRI in Ljubljana in 2016. The text, the figures and the code are our own.",
    },
    other: { name: "More problems", credit: "The text, the figures and the code are our own." },
  },
  statements: { theorem: "Theorem", lemma: "Lemma", corollary: "Corollary", definition: "Definition" },
  proof: "Proof",
  revision: "In short, for revision",
  exercise: "Exercise",
  hint: "Hint",
  answer: "Answer",
  operations: "operations (logarithmic scale)",
  needsScript: "With JavaScript, this figure is a live demo.",
  use: {
    curl: "The API answers anyone, with no key:",
    python: "The same from Python:",
    embed: "And the demo on a page of your own:",
  },
  practice: {
    input: "Input",
    output: "Output",
    sampleInput: "Sample input",
    sampleOutput: "Sample output",
    honesty:
      "This is practice, not an exam: the public solver answers any of these tasks. Your progress is kept only in this browser.",
    needsScript: "The checker needs JavaScript.",
  },
};

export type Strings = typeof en;
