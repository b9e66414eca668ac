// A second tap would make the browser drop the first answer, and with it the cookie. The name or
// the link would then be used up.

let isSent = false;
addEventListener("pageshow", () => (isSent = false));
addEventListener("submit", (event) => {
  if (isSent) event.preventDefault();
  isSent = true;
});

export {};
