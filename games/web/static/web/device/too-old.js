// A plain script in old syntax, so that it runs where the client's modules would leave a blank page.
// These two came last of all that the client needs: Chrome 111, Firefox 115 and Safari 16.2.

if (!("toSorted" in [] && CSS.supports("color", "color-mix(in srgb, red, red)")))
  document.getElementById("too-old").hidden = false;
