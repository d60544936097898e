import type {} from "@seatwarden/client/react";
// Only the type checker runs this. It fails if a line that is expected to be an error is not one.

export const right = (
  <>
    <seatwarden-banners group="acme" onseatwarden-buy-seats={({ detail }) => detail.groupId satisfies string} />
    <seatwarden-members group="acme" theme="auto" lang="de" className="wide" key="acme" />
    <seatwarden-usage
      group="acme"
      ref={(element) => {
        if (element) element.getToken = async () => "token";
      }}
    />
  </>
);

export const wrong = [
  // @ts-expect-error It needs a group.
  <seatwarden-members />,
  // @ts-expect-error There is no such theme.
  <seatwarden-usage group="acme" theme="sepia" />,
  // @ts-expect-error It is set through ref.
  <seatwarden-banners group="acme" getToken={() => "token"} />,
];
