import type { Language } from "../../../shared/src/kit/language.ts";
import { cs } from "./cs.ts";
import { en, type Strings } from "./en.ts";
import { sl } from "./sl.ts";

/** The site's own words, around the articles. */
export const strings: Record<Language, Strings> = { cs, sl, en };
