import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import { useStage } from "./context";
import { Tool } from "./parts";

function Problem({
  title,
  text,
  onDismiss,
}: {
  title: string;
  text: string;
  onDismiss: () => void;
}) {
  return (
    <div class="notice problem" role="alert">
      <strong>{title}</strong>
      <Tool icon={X} label="Dismiss" onClick={onDismiss} />
      <pre>{text}</pre>
    </div>
  );
}

export function NoticeBoard() {
  const { notices, run } = useStage();
  const dismissed = useSignal("");
  const reloadError = run.status.value?.reloadError ?? "";
  if (!reloadError) dismissed.value = "";
  return (
    <div class="notices" aria-live="polite">
      {reloadError !== dismissed.value && (
        <Problem
          title="The reload was refused; the run goes on as it was"
          text={reloadError}
          onDismiss={() => (dismissed.value = reloadError)}
        />
      )}
      {notices.shown.value.map((notice) =>
        notice.tone === "problem" ? (
          <Problem
            key={notice.text}
            title="A definition went wrong"
            text={notice.text}
            onDismiss={() => notices.dismiss(notice)}
          />
        ) : (
          <p key={notice.text} class={`notice ${notice.tone}`}>
            {notice.text}
          </p>
        ),
      )}
    </div>
  );
}
