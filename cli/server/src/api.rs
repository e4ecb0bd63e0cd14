//! The routes of the API. Each is described as it is added, so the OpenAPI document cannot fall behind.

use axum::{
    Json, Router,
    routing::{MethodRouter, get},
};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

use crate::fault::{Code, Fault};

pub struct Api {
    router: Router,
    paths: Map<String, Value>,
    /// A field that may be missing from a request may still be in every answer.
    requests: SchemaGenerator,
    answers: SchemaGenerator,
}

/// The name of a route for generated clients, its path, and what it does.
pub type About = (&'static str, &'static str, &'static str);

impl Default for Api {
    fn default() -> Api {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Api {
            router: Router::new(),
            paths: Map::new(),
            requests: settings.clone().for_deserialize().into_generator(),
            answers: settings.for_serialize().into_generator(),
        }
    }
}

impl Api {
    pub fn get<Answer: JsonSchema>(self, about: About, route: MethodRouter) -> Api {
        self.add::<Answer>("get", about, route, json!({}))
    }

    pub fn post<Request: JsonSchema, Answer: JsonSchema>(
        mut self,
        about: About,
        route: MethodRouter,
    ) -> Api {
        let content = content::<Request>(&mut self.requests);
        let operation = json!({"requestBody": {"required": true, "content": content}});
        self.add::<Answer>("post", about, route, operation)
    }

    /// Says that the POST to `path` needs the token of a seat.
    pub fn needs_seat(mut self, path: &str) -> Api {
        self.paths[path]["post"]["security"] = json!([{"seat": []}]);
        self
    }

    fn add<Answer: JsonSchema>(
        mut self,
        method: &str,
        (name, path, summary): About,
        route: MethodRouter,
        mut operation: Value,
    ) -> Api {
        (operation["operationId"], operation["summary"]) = (name.into(), summary.into());
        operation["responses"] = json!({
            "200": {"description": "The answer", "content": content::<Answer>(&mut self.answers)},
            "default": {"description": "A refusal", "content": content::<Fault>(&mut self.answers)},
        });
        if path.contains("{id}") {
            operation["parameters"] = json!([{"name": "id", "in": "path", "required": true, "schema": {"type": "string"}}]);
        }
        self.paths.entry(path).or_insert(json!({}))[method] = operation;
        Api { router: self.router.route(path, route), ..self }
    }

    /// The routes, with that of the document.
    pub fn finish(mut self) -> Router {
        let mut schemas = self.requests.take_definitions(true);
        schemas.extend(self.answers.take_definitions(true));
        let document = json!({
            "openapi": "3.1.0",
            "info": {
                "title": "Connect4",
                "version": env!("CARGO_PKG_VERSION"),
                "description": "The solver, and live games. Columns count from 1.",
            },
            "servers": [{"url": ".."}],
            "paths": self.paths,
            "components": {
                "schemas": schemas,
                "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
            },
        });
        self.router
            .route("/api/openapi.json", get(Json(document)))
            .method_not_allowed_fallback(Code::WrongMethod)
    }
}

fn content<T: JsonSchema>(schemas: &mut SchemaGenerator) -> Value {
    json!({"application/json": {"schema": schemas.subschema_for::<T>()}})
}
