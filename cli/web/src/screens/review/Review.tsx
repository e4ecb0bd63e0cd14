import type { JSX } from "preact";
import { Page } from "../../ui";

export default function Review(): JSX.Element {
  return <Page>This screen is not built yet.</Page>;
}
