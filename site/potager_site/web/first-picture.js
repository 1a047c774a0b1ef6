// Runs while the page is still being read, so that there is a picture before anything is fetched.
// The SVG is shown as an image, where it can neither run a script nor ask for a file.
(function () {
  var figure = document.getElementById("loader-picture");
  var image = figure.querySelector("img");
  var sample = JSON.parse(document.getElementById("first-picture").textContent);

  function show(svg, caption, otherwise) {
    if (!svg) return otherwise();
    image.onerror = otherwise;
    image.onload = function () {
      image.alt = figure.querySelector("figcaption").textContent = caption;
      figure.hidden = false;
      performance.mark("potager:picture");
    };
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }

  function stored() {
    try {
      return localStorage.getItem("potager.picture" + document.documentElement.dataset.potagerStart);
    } catch (denied) {
      return null;
    }
  }

  show(stored(), "Your garden, as you left it", function () {
    show(sample, "A garden to start from", function () {});
  });
})();
