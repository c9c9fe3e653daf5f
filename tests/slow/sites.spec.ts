// Real sites, built from the recipes in the manual.

import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../browser/support";
import { expectWorkingFigure, MANUAL, ROOT, recipe, test } from "./support";

const FRONT_MATTER = "---\ntitle: Post\n---\n\n";

/** What each site has before the recipe, the command that builds it, and where the post ends up. */
const SITES = {
  Hugo: {
    files: {
      "hugo.toml": 'baseURL = "http://localhost/blog/"',
      "layouts/_default/single.html": "<!doctype html><h1>{{ .Title }}</h1>{{ .Content }}",
      "content/post.md": FRONT_MATTER,
    },
    command: "hugo --destination out",
    post: "post/",
  },
  Jekyll: {
    files: { "_config.yml": "baseurl: /blog", "post.md": FRONT_MATTER },
    command: "jekyll build --destination out",
    post: "post.html",
  },
  Hexo: {
    files: {
      "_config.yml":
        "url: http://localhost/blog\npermalink: posts/:title/\npublic_dir: out\ntheme: landscape",
      "source/_posts/post.md": FRONT_MATTER,
    },
    command: "node_modules/.bin/hexo generate",
    post: "posts/post/",
  },
  MkDocs: {
    files: {
      "mkdocs.yml": "site_name: Blog\ntheme: { name: material, font: false }\n",
      "docs/index.md": "# Home",
    },
    command: "mkdocs build --site-dir out",
    post: "post/",
  },
  mdBook: {
    // The right arrow would turn to the second chapter.
    files: { "src/SUMMARY.md": "- [Post](post.md)\n- [More](more.md)" },
    command: "mdbook build --dest-dir out",
    post: "post.html",
  },
};

test.beforeEach(({ page }) =>
  // Themes ask other sites for fonts and libraries.
  page.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => route.fulfill({ body: "" }),
  ),
);

for (const [name, { files, command, post }] of Object.entries(SITES)) {
  test(name, async ({ page, folder }) => {
    if (name === "Hexo") {
      symlinkSync(join(ROOT, "tests/slow/node_modules"), join(folder.path, "node_modules"));
      const dependencies = Object.fromEntries(
        ["ejs", "marked", "stylus"].map((kind) => [`hexo-renderer-${kind}`, "*"]),
      );
      folder.add({ "package.json": JSON.stringify({ hexo: { version: "7.3.0" }, dependencies }) });
      // The theme's own script needs a jQuery from another site, and its icon is missing.
      await page.route(/\/(script\.js|jquery.*|favicon.png)$/, (route) => route.fulfill({ body: "" }));
    }
    folder.add(files);
    folder.add(recipe(name));
    folder.run(command);
    await page.goto(`${await folder.publish("out")}/${post}`);
    await expectWorkingFigure(page);
    await expect(page.locator("magic-square")).toHaveJSProperty("loop", true);
  });
}

test("plain HTML and the iframe", async ({ page, folder }) => {
  const [element, iframe] = [...MANUAL.matchAll(/```html\n([\s\S]*?)```/g)].map(([, code]) => code);
  cpSync(join(ROOT, "dist"), folder.path, { recursive: true });
  folder.add({ "element.html": element, "iframe.html": iframe });
  const site = await folder.publish(".");
  for (const [name, scope] of Object.entries({ element: page, iframe: page.frameLocator("iframe") })) {
    await page.goto(`${site}/${name}.html`);
    await scope.getByRole("grid").waitFor();
    await page.clock.runFor(500);
    await expect(scope.getByRole("status")).toContainText("1 goes in the middle of the top row");
  }
});
