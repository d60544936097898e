import { Anchor, type AnchorProps, Button, type ButtonProps, type ElementProps } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";

/** A secondary action in a notice, a row or a toolbar. */
export function SmallButton(props: ButtonProps & ElementProps<"button", keyof ButtonProps>) {
  return <Button size="xs" variant="default" {...props} />;
}

/** A link to another page, within a sentence. */
export function TextLink(props: AnchorProps & { href: string; children: ReactNode }) {
  return <Anchor component={Link} inherit underline="always" {...props} />;
}

/** A form that the page handles, so the browser never sends it. */
export function Form({
  onSubmit,
  ...form
}: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }) {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
