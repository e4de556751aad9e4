// Takes the picture for the docs: node picture.js OUTPUT.png

import { fixture, launch, makePage } from "./tools.js";

const [problem, path] = ["rudolph-rebellion", process.argv[2]];
if (!path) throw new Error("say where to write the picture");

const browser = await launch();
const viewport = { width: 1280, height: 720 };
const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, colorScheme: "light" });
const url = makePage(problem, "diagonal-chain-2.in", { cwd: fixture(problem, "") });
await page.goto(`${url}#turn=1&event=12`);
await page.waitForSelector("#legend li");
await page.screenshot({ path });
await browser.close();
