import { render } from "preact";
import { followCues } from "./cues/cues";
import { listenToKeyboard } from "./input/keyboard";
import { listenToPointer } from "./input/pointer";
import { View } from "./scene/view";
import { Stage } from "./state/stage";
import { App } from "./ui/app";
import "./styles/index.css";

function open(): void {
  const stage = new Stage();
  const view = new View(stage);
  followCues(stage, view);
  listenToPointer(stage, view);
  listenToKeyboard(stage, view);
  render(<App stage={stage} view={view} />, document.body);
  stage.run.start();
  // For the browser's console, and for tests.
  Object.assign(window, { troupe: { stage, view } });
}

try {
  open();
} catch (error) {
  render(
    <p class="fatal">The stage needs a browser with WebGL 2. {String(error)}</p>,
    document.body,
  );
}
