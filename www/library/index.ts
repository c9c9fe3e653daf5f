// The public library. api.d.ts documents it.

import * as wasm from "#wasm";
import type * as Api from "./api";
import { drain } from "./drain";
import { refusal } from "./errors";
import { ruleNamed } from "./rules";
import { startWasm } from "./wasm";

let started = false;

function core(): typeof wasm {
  if (!started) throw refusal("not-started", "call `await init()` first");
  return wasm;
}

// JavaScript would turn "5", true and null into numbers on the way in; Rust refuses NaN.
const exact = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
const indexOf = (rule = "siamese") => ruleNamed(rule)?.index ?? Number.NaN;

export const init: typeof Api.init = async () => {
  await startWasm();
  started = true;
};

export const steps: typeof Api.steps = (order, rule, from = 1) =>
  drain(new (core().Generator)(exact(order), indexOf(rule), exact(from)));

export const stepAt: typeof Api.stepAt = (order, k, rule) =>
  core().stepAt(exact(order), indexOf(rule), exact(k));

export const valueAt: typeof Api.valueAt = (order, row, col, rule) =>
  core().valueAt(exact(order), indexOf(rule), exact(row), exact(col));

export const square: typeof Api.square = (order, rule) => core().square(exact(order), indexOf(rule));

export const magicSum: typeof Api.magicSum = (order) => core().magicSum(exact(order));

export const check: typeof Api.check = (input, rule) => JSON.parse(core().check(input, indexOf(rule)));
