// Checks one large input. The page sends its own wasm, so that it is not carried twice.

import { joinWasm } from "../../library/wasm";
import { examine } from "./examine";

self.onmessage = async ({ data: [packed, input, ruleIndex] }) => {
  await joinWasm(packed).catch(reportError);
  postMessage(examine(input, ruleIndex));
};
