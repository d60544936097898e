import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { PageError } from "../api/errors";
import { ErrorNotice } from "./marks";

const notLoaded = new PageError("error.partNotLoaded");

/** A component whose code is not in the page's first load. If loading it fails, the rest of the page stays. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = null,
) {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props) {
    const [state, setState] = useState<{ Loaded?: typeof loaded; error?: Error }>({ Loaded: loaded });
    useEffect(() => {
      load().then(
        (Loaded) => setState({ Loaded: (loaded = Loaded) }),
        () => setState({ error: notLoaded }),
      );
    }, []);
    if (state.Loaded) return <state.Loaded {...props} />;
    return state.error ? <ErrorNotice error={state.error} /> : meanwhile;
  };
}
