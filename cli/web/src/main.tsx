import "./ui/theme.css";
import "./board/paints.css";
import { render } from "preact";
import { App } from "./app/App";
import { dropStrayClicks } from "./app/clicks";
import { start } from "./app/start";
import { t } from "./say";

document.querySelector<HTMLMetaElement>("[name=description]")!.content = t("site-description");
void start();
dropStrayClicks();
render(<App />, document.getElementById("app")!);
