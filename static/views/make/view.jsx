/** The Make view. */
import { useApp } from "../hooks.js";
import { Best } from "./best.jsx";
import { BEST, useForm } from "./form.js";
import { Maker } from "./maker.jsx";
import { Play } from "./play.jsx";
import "./make.css";

export function MakeView() {
  const link = useApp().playing.value;
  const { form, set } = useForm();
  if (link) return <Play key={link} link={link} />;
  return form.kind === BEST ? (
    <Best form={form} set={set} />
  ) : (
    <Maker key={form.kind} form={form} set={set} />
  );
}
