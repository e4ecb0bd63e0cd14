import "./ui/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { dropStrayClicks } from "./app/clicks";
import { start } from "./app/start";

void start();
dropStrayClicks();
render(<App />, document.getElementById("app")!);
