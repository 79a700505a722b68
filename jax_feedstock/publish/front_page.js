// The choices are data attributes of the page, and reach it again only as text.
const [form, client, machine, release, answer, copy] =
  ["choices", "client", "machine", "release", "answer", "copy"].map((id) => document.getElementById(id));
const url = form.dataset.url || new URL(".", location).href.replace(/\/\/[^/]*@/, "//").replace(/\/$/, "");
const shell = (word) => (/^[\w%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);
const forWindows = (word) => (/^[\w:./-]+$/.test(word) ? word : `"${word.replaceAll('"', "%22")}"`);
const quoted = JSON.stringify;
const platforms = [...new Set([...machine.options].map((option) => option.dataset.platform).filter(Boolean))];

function text({ platform, package: name, spec, cuda }, version) {
  const specs = [version ? `${name}==${version}` : name, ...(spec ? [`jaxlib=*=${spec}`] : [])];
  if (client.value === "pixi.toml") {
    const usual = platforms.includes("linux-64") ? "linux-64" : platforms[0];
    return [
      "[workspace]",
      `channels = [${quoted(url)}, "conda-forge"]`,
      `platforms = [${quoted(platform || usual)}]`,
      ...(platform ? [] : ["# pixi solves for the machine that this file describes. For a GPU, choose one above."]),
      ...(cuda ? ["", "[system-requirements]", `cuda = ${quoted(cuda)}`] : []),
      "",
      "[dependencies]",
      `${name} = ${quoted(version ? `==${version}` : "*")}`,
      ...(spec ? [`jaxlib = { version = "*", build = ${quoted(spec)} }`] : []),
    ].join("\n");
  }
  if (client.value === "environment.yml") {
    const items = (list) => list.map((item) => `  - ${quoted(item)}`);
    const hint = cuda ? [`# Where there is no driver, set CONDA_OVERRIDE_CUDA=${cuda} to install this.`] : [];
    return [...hint, "name: jax", "channels:", ...items([url, "conda-forge"]), "dependencies:", ...items(specs)].join("\n");
  }
  const words = [client.value, "create", "-n", "jax", "--strict-channel-priority", "-c", url, "-c", "conda-forge", ...specs];
  if (platform.startsWith("win")) return words.map(forWindows).join(" ");
  return (cuda ? `CONDA_OVERRIDE_CUDA=${shell(cuda)} ` : "") + words.map(shell).join(" ");
}

function show() {
  const choice = machine.selectedOptions[0].dataset;
  const [versions, chosen] = [choice.releases.split(" "), release.value];
  release.replaceChildren(new Option("newest", ""), ...versions.map((version) => new Option(version)));
  release.value = versions.includes(chosen) ? chosen : "";
  answer.textContent = text(choice, release.value);
  copy.textContent = "Copy";
}

form.addEventListener("change", show);
copy.addEventListener("click", () => {
  getSelection().selectAllChildren(answer); // a page without HTTPS has no clipboard
  navigator.clipboard?.writeText(answer.textContent).then(() => (copy.textContent = "Copied"));
});
form.hidden = copy.hidden = false;
show();
