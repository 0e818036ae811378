// Commander words its own errors and a little of the help, and has no hook for another language.
const PATTERNS = {
  unknownCommand: /^error: unknown command '(.*)'/,
  unknownOption: /^error: unknown option '(.*)'/,
  missingArgument: /^error: missing required argument '(.*)'/,
  missingValue: /^error: option '(\S*).*' argument missing/,
  badChoice: /^error: option '(\S*).*' argument '(.*)' is invalid\. Allowed choices are/,
  extraArguments: /^error: too many arguments for '(.*)'.*/,
  suggestion: /\(Did you mean (?:one of )?(.*)\?\)/,
  choices: /(?<=\()choices:/,
  byDefault: /(?<=[( ])default:/,
};

export type Phrase = keyof typeof PATTERNS;

/** A translation refers to what its pattern captured as $1 and $2. */
export function translated(text: string, phrases: Partial<Record<string, string>>): string {
  return Object.entries(PATTERNS).reduce((done, [name, pattern]) => done.replace(pattern, phrases[name] ?? "$&"), text);
}
