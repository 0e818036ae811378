import type { Language } from "../language.ts";
import { cs } from "./cs.ts";
import { en } from "./en.ts";
import type { KitMessages } from "./messages.ts";
import { sl } from "./sl.ts";

export const kitMessages: Record<Language, KitMessages> = { cs, sl, en };
