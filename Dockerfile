FROM python:3.13-slim-trixie AS build
RUN python -m venv /opt/scenetalk
WORKDIR /source
COPY requirements.txt ./
RUN /opt/scenetalk/bin/pip install --no-cache-dir --no-deps -r requirements.txt
COPY . ./
RUN /opt/scenetalk/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim-trixie
# The Postgres client is for `scenetalk backup` and `scenetalk restore`.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 scenetalk \
    && install -d -o scenetalk -g scenetalk /home/scenetalk/.cache
COPY --from=build /opt/scenetalk /opt/scenetalk
ENV PATH=/opt/scenetalk/bin:$PATH
USER 10001
WORKDIR /home/scenetalk
# The models, which are downloaded on first use.
VOLUME /home/scenetalk/.cache
EXPOSE 8080
ENTRYPOINT ["sh", "-c", ": \"${DATABASE_URL:?must be set, as the disk here does not last}\" && exec scenetalk \"$@\"", "scenetalk"]
CMD ["serve"]
