"""The part of Qdrant's REST API that the store uses, over the makers' embedded engine. For tests only.

Usage: qdrant_shim.py PORT FOLDER

It only translates. A field that it does not know is an error, as is a filter on a field with no index,
which Qdrant's strict mode refuses, and a write that does not wait.
"""

import json
import re
import shutil
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import qdrant_edge as edge

PORT, FOLDER = int(sys.argv[1]), sys.argv[2]
DONE = {"operation_id": 0, "status": "completed"}
collections = {}
lock = threading.Lock()


class Refusal(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.status = status


def member(enum, name):
    return getattr(enum, name.title().replace("_", ""))


def vector_in(value):
    return edge.SparseVector(**value) if isinstance(value, dict) else value


def vectors_in(named):
    return {name: vector_in(value) for name, value in named.items()}


def vector_out(value):
    return value if isinstance(value, list) else {"indices": value.indices, "values": value.values}


def id_out(value):
    return value if value is None or isinstance(value, int) else str(value)


def point_out(point):
    named = point.vector and {name: vector_out(value) for name, value in point.vector.items()}
    score = {"score": point.score, "version": point.version} if hasattr(point, "score") else {}
    return {"id": id_out(point.id), "payload": point.payload, "vector": named, **score}


class Collection:
    def __init__(self, vectors, sparse_vectors=None, hnsw_config=None):
        self.folder = tempfile.mkdtemp(dir=FOLDER)
        self.vectors, self.sparse_vectors, self.indexed = vectors, sparse_vectors or {}, {}
        config = edge.EdgeConfig(
            vectors={name: edge.EdgeVectorParams(one["size"], member(edge.Distance, one["distance"])) for name, one in vectors.items()},
            sparse_vectors={name: edge.EdgeSparseVectorParams(modifier=member(edge.Modifier, one["modifier"])) for name, one in self.sparse_vectors.items()},
            wal_enabled=False,
            hnsw_config=hnsw_config and edge.HnswIndexConfig(ef_construct=100, full_scan_threshold=10_000, **hnsw_config),
        )
        self.shard = edge.EdgeShard.create(self.folder, config)

    def field(self, key):
        if key not in self.indexed:
            raise Refusal(400, f'Index required but not found for "{key}"')
        return key

    def condition(self, given):
        match given:
            case {"has_id": ids}:
                return edge.HasIdCondition(set(ids))
            case {"has_vector": name}:
                return edge.HasVectorCondition(name)
            case {"key": key, "match": {"any": values}}:
                return edge.FieldCondition(self.field(key), match=edge.MatchAny(values))
            case {"key": key, "match": {"value": value}}:
                return edge.FieldCondition(self.field(key), match=edge.MatchValue(value))
            case {"key": key, "range": bounds}:
                return edge.FieldCondition(self.field(key), range=edge.RangeFloat(**bounds))
        return self.filter(given)

    def filter(self, given):
        return given and edge.Filter(**{clause: [self.condition(one) for one in parts] for clause, parts in given.items()})

    def order(self, given):
        given = {"key": given} if isinstance(given, str) else given
        return edge.OrderBy(self.field(given["key"]), member(edge.Direction, given.get("direction", "asc")))

    def operation(self, given):
        make = edge.UpdateOperation
        match given:
            case {"upsert": {"points": points, **rest}}:
                points = [edge.Point(one["id"], vectors_in(one["vector"]), one["payload"]) for one in points]
                return make.upsert_points(points, update_mode=member(edge.UpdateMode, rest.pop("update_mode", "upsert")), **rest)
            case {"update_vectors": {"points": points}}:
                return make.update_vectors([edge.PointVectors(one["id"], vectors_in(one["vector"])) for one in points])
            case {"delete": {"points": ids}}:
                return make.delete_points(ids)
            case {"delete": {"filter": where}}:
                return make.delete_points_by_filter(self.filter(where))
        raise Refusal(400, f"Unknown operation {list(given)}")

    def describe(self):
        return {"config": {"params": {"vectors": self.vectors, "sparse_vectors": self.sparse_vectors}}, "payload_schema": self.indexed}

    def index(self, field_name, field_schema):
        settings = dict(field_schema)
        params = getattr(edge, settings.pop("type").title() + "IndexParams")(**settings)
        self.shard.update(edge.UpdateOperation.create_field_index(field_name, params))
        self.indexed[field_name] = {"data_type": field_schema["type"], "params": field_schema}
        return DONE

    def add_vector(self, name, dense):
        self.shard.update(edge.UpdateOperation.create_dense_vector(name, dense["size"], member(edge.Distance, dense["distance"])))
        self.vectors[name] = dense
        return DONE

    def drop_vector(self, name):
        self.shard.update(edge.UpdateOperation.delete_vector_name(name))
        self.vectors.pop(name, None)
        return DONE

    def update(self, operations):
        for operation in operations:
            self.shard.update(self.operation(operation))
        return [DONE for _ in operations]

    def retrieve(self, ids, with_payload=True, with_vector=False):
        return [point_out(point) for point in self.shard.retrieve(ids, with_payload, with_vector)]

    def count(self, filter, exact):
        return {"count": self.shard.count(edge.CountRequest(exact, self.filter(filter)))}

    def scroll(self, filter=None, order_by=None, **rest):
        request = edge.ScrollRequest(filter=self.filter(filter), order_by=order_by and self.order(order_by), **rest)
        points, offset = self.shard.scroll(request)
        return {"points": [point_out(point) for point in points], "next_page_offset": id_out(offset)}

    def query(self, filter, query=None, using=None, params=None, **rest):
        if isinstance(query, dict) and "order_by" in query:
            query = self.order(query["order_by"])
        elif query is not None:
            query = edge.Query.Nearest(vector_in(query), using)
        if params and "idf" in params:
            params["idf"] = edge.IdfParams(self.filter(params["idf"]["corpus"]))
        request = edge.QueryRequest(query=query, filter=self.filter(filter), params=params and edge.SearchParams(**params), **rest)
        return {"points": [point_out(point) for point in self.shard.query(request)]}

    def query_batch(self, searches):
        return [self.query(**search) for search in searches]


READS = {
    "GET ": Collection.describe,
    "POST /points": Collection.retrieve,
    "POST /points/count": Collection.count,
    "POST /points/scroll": Collection.scroll,
    "POST /points/query/batch": Collection.query_batch,
}
WRITES = {
    "PUT /index": Collection.index,
    "PUT /vectors/(.+)": Collection.add_vector,
    "DELETE /vectors/(.+)": Collection.drop_vector,
    "POST /points/batch": Collection.update,
}


def answer(method, url, body):
    name, path = re.fullmatch("/collections/([^/]+)(.*)", url.path).groups()
    route = f"{method} {path}"
    if route == "GET /exists":
        return {"exists": name in collections}
    if route == "PUT ":
        if name in collections:
            raise Refusal(409, f"Collection `{name}` already exists!")
        collections[name] = Collection(**body)
        return True
    if name not in collections:
        raise Refusal(404, f"Collection `{name}` doesn't exist!")
    if route == "DELETE ":
        collection = collections.pop(name)
        collection.shard.close()
        shutil.rmtree(collection.folder)
        return True
    for pattern, handle in {**READS, **WRITES}.items():
        if found := re.fullmatch(pattern, route):
            if pattern in WRITES and parse_qs(url.query).get("wait") != ["true"]:
                raise Refusal(400, "A server would answer this write before applying it.")
            return handle(collections[name], *found.groups(), **body)
    raise Refusal(404, f"The shim has no route {route}")


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def respond(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        try:
            with lock:
                status, reply = 200, {"status": "ok", "result": answer(self.command, urlsplit(self.path), body)}
        except Exception as error:
            status, reply = getattr(error, "status", 400), {"status": {"error": str(error)}}
        data = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_PUT = do_POST = do_DELETE = respond

    def log_message(self, *_):
        pass


ThreadingHTTPServer.request_queue_size = 128
server = ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
print("listening", flush=True)
server.serve_forever()
