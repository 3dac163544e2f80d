// A plain script in old syntax, so that it runs where the client's modules would leave a blank page.
// These two came last of all that the client needs: Chrome 111, Firefox 121 and Safari 16.2.

if (!(CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, red)")))
  document.getElementById("too-old").hidden = false;
