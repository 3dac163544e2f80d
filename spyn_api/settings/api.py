from typing import get_args

from games.rules import options as _options

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["spyn_api.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["spyn_api.http.json.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["spyn_api.http.json.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "spyn_api.http.json.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "games.api.schema.inspector.GameInspector",
    "EXCEPTION_HANDLER": "spyn_api.http.problems.exception_handler",
    "DATETIME_FORMAT": "%Y-%m-%dT%H:%M:%S.%fZ",  # as `timestamp()` writes it; TIME_ZONE is UTC
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Spyn Dice API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",  # 3.0 has no sound way to say that a component may be null
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "games.api.schema.document.complete",
    ],
    "GET_LIB_DOC_EXCLUDES": "spyn_api.http.schema.inspector.undescribed_classes",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": {
        name: get_args(getattr(_options, name))
        for name in ("BotLevel", "DiceKind", "Scorers", "Targeting")
    },
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_PATCH": False,
    "SORT_OPERATIONS": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {
        "deepLinking": True,
        "defaultModelsExpandDepth": 0,  # drawing every model as the page opens takes seconds
        "displayOperationId": True,
        "persistAuthorization": True,
        "showExtensions": True,  # for `x-scope`
        "validatorUrl": None,  # the default is a badge that is loaded from the internet
    },
}
