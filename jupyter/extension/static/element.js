export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const button = (textContent, onclick) =>
  element("button", { type: "button", className: "casebook-button", textContent, onclick });
