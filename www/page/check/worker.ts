// Checks one large input. The page sends its own wasm, so that it is not carried twice.

import { joinWasm } from "../../library/wasm";
import { examineSource } from "./examine";

self.onmessage = async ({ data: [packed, source, ruleIndex] }) => {
  await joinWasm(packed).catch(reportError);
  postMessage(await examineSource(source, ruleIndex));
};
