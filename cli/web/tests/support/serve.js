// Serves dist/ as a plain static host would: from a folder, and with no special headers.
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = /^\/(some|another)\/folder(?=\/)/;
const files = sirv("dist", { dev: true });

createServer((request, response) => {
  if (!FOLDER.test(request.url)) return response.writeHead(404).end();
  request.url = request.url.replace(FOLDER, "");
  files(request, response);
}).listen(Number(process.argv[2]), "localhost");
