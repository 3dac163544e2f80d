export default {
  push: "Avisos",
  push_offer_waiting: "¿Quieres un aviso cuando alguien se una, aunque cierres Spyn?",
  push_offer_slow: "¿Quieres un aviso cuando te toque, aunque cierres Spyn?",
  push_about:
    "Entérate de invitaciones, de quién se une y de tu turno en partidas lentas, aunque cierres Spyn.",
  push_turn_on: "Avísame",
  push_turn_off: "Desactivar los avisos",
  push_is_on: "Este dispositivo recibe tus avisos.",
  push_denied:
    "Los avisos de Spyn están bloqueados. Permítelos en los ajustes del navegador para este sitio.",
  push_unsupported:
    "Este navegador no puede recibir avisos. En un iPhone, añade Spyn a la pantalla de inicio y ábrelo desde allí.",
  push_failed: "Este navegador no ha podido activar los avisos. Inténtalo más tarde.",
};
