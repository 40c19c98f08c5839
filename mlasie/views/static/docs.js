// The API's own page. The validator is off: it would send the description to swagger.io.
SwaggerUIBundle({ url: "openapi.json", dom_id: "#api", validatorUrl: null, tryItOutEnabled: true });
