import type { Language } from "@domecek/shared/kit/language.ts";
import { cs } from "./cs.ts";
import { type CommandMessages, en } from "./en.ts";
import { sl } from "./sl.ts";

export const messages: Record<Language, CommandMessages> = { cs, sl, en };
