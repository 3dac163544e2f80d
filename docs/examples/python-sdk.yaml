# Settings for openapi-python-client. The package isn't named spyn, which is the server.
project_name_override: spyn-sdk
package_name_override: spyn_sdk
literal_enums: true
# The generator knows no CSV or workbook bodies, so it sends them as files, with a Content-Type.
# It knows no NDJSON either, and reads it as text.
content_type_overrides:
  text/csv: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  application/x-ndjson: text/plain
