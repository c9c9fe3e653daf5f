// The npm package, as someone who has only installed it sees it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../browser/support";
import { expectWorkingFigure, ROOT, recipe, test } from "./support";

const SOURCES = {
  "npm pack": (folder) => `./${folder.run(`npm pack --silent "${ROOT}"`).trim().split("\n").pop()}`,
  // Installs the last commit, not the working files.
  "a git URL": (folder) =>
    `git+${pathToFileURL(ROOT)}#${folder.run(`git -C "${ROOT}" rev-parse HEAD`).trim()}`,
};

const PROGRAM = `
import { init, type Step, square, stepAt } from "siamese-square";
import "siamese-square/element";

await init();
const step: Step = stepAt(3, 4);
console.log(square(3).join(""), step.kind);

export function onlyTypeChecked() {
  // @ts-expect-error: there is no such rule
  square(3, "spiral");
  const element = document.createElement("magic-square");
  element.addEventListener("step", ({ detail }) => element.seek(detail?.number ?? 0));
  // @ts-expect-error: the order is a number
  element.order = "3";
}
`;

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}`, async ({ page, folder }) => {
    folder.add({ "package.json": '{ "type": "module" }', "program.ts": PROGRAM, ...recipe("A bundler") });
    folder.run(`npm install --no-audit "${source(folder)}"`, {
      CARGO_TARGET_DIR: join(ROOT, "target/from-git"),
    });

    folder.run(
      `"${join(ROOT, "node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 program.ts`,
    );
    expect(folder.run("node program.js")).toBe("816357492 drop\n");

    await page.goto(
      `${pathToFileURL(join(folder.path, "node_modules/siamese-square/dist/index.html"))}#order=3`,
    );
    await expectWorkingFigure(page);

    folder.run(`"${join(ROOT, "tests/slow/node_modules/.bin/vite")}" build --base=/blog/`);
    await page.goto(`${await folder.publish("dist")}/`);
    await expectWorkingFigure(page);
  });
}
