FROM python:3.14-slim AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/spyn \
    && /opt/spyn/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY games games
COPY spyn_api spyn_api
RUN /opt/spyn/bin/pip install --no-cache-dir --no-deps . \
    && /opt/spyn/bin/pip check \
    && mkdir /data

FROM python:3.14-slim
COPY --from=build /opt/spyn /opt/spyn
# 65534 is Debian's `nobody`. A new volume takes this folder's owner.
COPY --from=build --chown=65534:65534 /data /data
ENV PATH=/opt/spyn/bin:$PATH \
    PORT=8000 \
    SPYN_DATA_DIR=/data \
    SPYN_HOST=0.0.0.0
USER 65534:65534
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:' + os.environ['PORT'] + '/healthz')"]
CMD ["spyn", "serve"]
