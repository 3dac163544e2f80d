export default {
  emotes: "Di algo",
  emotes_mute: "Silenciar",
  emotes_unmute: "Activar las reacciones",
  emote_hello: "¡Hola!",
  emote_good_luck: "¡Suerte!",
  emote_nice: "¡Buena!",
  emote_ouch: "¡Ay!",
  emote_thanks: "¡Gracias!",
  emote_good_game: "¡Bien jugado!",
};
