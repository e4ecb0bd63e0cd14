import "./ui/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { dropStrayClicks } from "./app/clicks";
import { start } from "./app/start";
import { language, loadMessages } from "./say";

document.documentElement.lang = language;
dropStrayClicks();
void loadMessages()
  // Without its own messages, a visitor can still play in English.
  .catch(() => (document.documentElement.lang = "en"))
  .then(() => {
    void start();
    render(<App />, document.getElementById("app")!);
  });
