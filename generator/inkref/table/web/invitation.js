import { h } from "./dom.js";

export function invitation(address) {
  return h(
    "div.invitation",
    h("img", { src: "/invitation.svg", alt: "QR code for joining this table" }),
    h(
      "div",
      h("p", "Put the phone on the same Wi-Fi, and point its camera here."),
      h("p.address", address),
    ),
  );
}
