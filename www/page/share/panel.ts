import { words } from "../state";
import { panel } from "../widgets";

/** One section for each thing that can be taken away. */
export const openShare = panel(
  () => words().share,
  "share",
  () => [],
);
