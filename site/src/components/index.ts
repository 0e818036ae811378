// What articles import.
export { default as Answer } from "./article/Answer.astro";
export { default as Credit } from "./article/Credit.astro";
export { default as Demo } from "./article/Demo.astro";
export { default as Exercise } from "./article/Exercise.astro";
export { default as Figure } from "./article/Figure.astro";
export { default as Hint } from "./article/Hint.astro";
export { default as Listing } from "./article/Listing.astro";
export { default as Num } from "./article/Num.astro";
export { default as OperationsChart } from "./article/OperationsChart.astro";
export { default as Practice } from "./article/Practice.astro";
export { default as Proof } from "./article/Proof.astro";
export { default as Python } from "./article/Python.astro";
export { default as Revision } from "./article/Revision.astro";
export { default as Theorem } from "./article/Theorem.astro";
export { default as UseIt } from "./article/UseIt.astro";
