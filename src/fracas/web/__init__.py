"""The web app and the HTTP API. Game rules and secrecy are decided in the layers below."""
