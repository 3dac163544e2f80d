from spyn_api.http.codes import register

register({404: {"account_not_found": "No account has this id, or its profile is private."}})
