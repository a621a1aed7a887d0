import { useLayoutEffect, useRef } from "preact/hooks";
import { DeviceDock } from "../devices/dock";
import type { View } from "../scene/view";
import type { Stage } from "../state/stage";
import { CastList } from "./cast_list";
import { ClusterPage } from "./cluster/cluster_page";
import { StageContext } from "./context";
import { Dialogs } from "./dialogs";
import { Inspector } from "./inspector/inspector";
import { NoticeBoard } from "./notice_board";
import { PlayerBar } from "./player_bar";
import { Caption, ScenarioButtons, Transcript } from "./story";
import { TopBar } from "./top_bar";
import { CameraBar, Transport } from "./transport";

function Viewport({ view }: { view: View }) {
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => holder.current?.prepend(view.element), [view]);
  return (
    <section class="viewport" aria-label="The world" ref={holder}>
      <CastList />
      <CameraBar view={view} />
      <Transcript />
      <div class="footlights">
        <Caption />
        <ScenarioButtons />
        <DeviceDock view={view} />
        <PlayerBar />
        <Transport />
      </div>
    </section>
  );
}

export function App({ stage, view }: { stage: Stage; view: View }) {
  const onStage = stage.page.value === "stage";
  return (
    <StageContext.Provider value={stage}>
      <TopBar />
      <main class="theatre" hidden={!onStage}>
        <Viewport view={view} />
        <Inspector />
      </main>
      {!onStage && <ClusterPage />}
      <NoticeBoard />
      <Dialogs />
    </StageContext.Provider>
  );
}
