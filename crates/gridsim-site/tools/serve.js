// Serves a folder to this machine alone: node serve.js FOLDER

import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env.PORT ?? 8000);
createServer(sirv(process.argv[2], { dev: true })).listen(port, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${port}/`),
);
